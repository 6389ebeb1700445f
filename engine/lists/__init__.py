"""Typed and saved lists become players and their words.

A file doesn't say how it is laid out, and a wrong guess changes the winner. So each layout that
fits (`typed` for one list; `headings`, `spreadsheets`, `rows`, `ticks`) gives an `Account` of the
whole file, the `Evidence` weighs each, and `layouts` goes ahead only if one clearly wins.
"""
