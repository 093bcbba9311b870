"""PyTorch: the hooks that ``instrument``, the trainers' callbacks and ``steptime run`` share."""
