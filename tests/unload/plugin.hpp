#pragma once

#include <updater/updater.hpp>

#include <string>

/// What the host lends to the plugin.
struct HostParts {
    updater::Updater& loop;
    updater::Scope& scope;
    const updater::Signal<int>& signal;
    std::string& log;
};
