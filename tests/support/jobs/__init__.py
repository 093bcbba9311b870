"""Scripts that tests start as the ranks of a job."""
