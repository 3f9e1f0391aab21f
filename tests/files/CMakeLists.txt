updater_add_tests(LINK updater-files)
