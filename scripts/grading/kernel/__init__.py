"""Shuffles, measures and plays many decks at once. It is compiled as the solver's kernel is.

A deck is a row of cards in the order that they are dealt: the columns row by row, then the stock.
Aces that start at home are left out.
"""
