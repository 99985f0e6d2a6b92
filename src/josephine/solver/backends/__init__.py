"""The kernel's entry points, as each host loads them."""
