"""Typed and saved lists become players and their words.

A file doesn't say how it is laid out, and a wrong guess changes the winner. So each layout that
fits (`headings`, `spreadsheets`, or one list: `typed`) gives an `Account` of the whole file, the
`Evidence` weighs each, and `sheets` goes ahead only if one clearly wins.
"""
