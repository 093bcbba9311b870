"""What each framework needs: hooks that turn its events into marks."""
