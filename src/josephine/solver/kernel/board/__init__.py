"""Cards, piles, columns and moves, as the compiled searches hold them."""
