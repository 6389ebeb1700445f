"""One module for each command, with `run(options)` giving the exit status."""
