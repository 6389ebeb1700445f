// Tells a browser that can't run the scorer so. It is no module, and keeps to what old browsers
// can parse, because they are the ones that it is for.

(() => {
  // The smallest module that handles an exception, as Python's does.
  const handles = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  const body = [10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

  function problem() {
    if (!window.isSecureContext) {
      return "The scorer needs a secure address. Open it with https:// in front.";
    }
    const newEnough =
      typeof DecompressionStream === "function" &&
      typeof Response.json === "function" &&
      typeof Array.prototype.toSorted === "function";
    if (!newEnough) {
      return "This browser is too old for the scorer. It needs iOS 17, or a Chrome, Edge or Firefox from 2024 or later.";
    }
    if (
      typeof WebAssembly === "object" &&
      WebAssembly.validate(new Uint8Array(handles.concat(body)))
    ) {
      return "";
    }
    return "The scorer needs WebAssembly, which this browser has turned off. On an iPhone, turn off Lockdown Mode for this site.";
  }

  const message = problem();
  if (!message) return;
  const notice = document.createElement("p");
  notice.className = "notice bad";
  notice.textContent = message;
  document.documentElement.className = "too-old";
  document.body.insertBefore(notice, document.body.firstChild);
})();
