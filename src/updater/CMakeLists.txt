updater_add_library(updater updater updater "")
