"""The model players that grade deals, compiled like the solver's kernel but cached apart from it.

A deck is a row of cards in the order that they are dealt: the columns row by row, then the stock.
"""
