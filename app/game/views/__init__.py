"""Records become JSON, and files to keep. Before its reveal, a round shows only who is done."""
