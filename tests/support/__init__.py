"""Models, loaders, devices and assertions that several tests share."""
