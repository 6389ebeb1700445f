"""Shipped data: the nets and the dictionary."""
