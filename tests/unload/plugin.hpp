#pragma once

#include <updater/updater.hpp>

#include <string>

/// What the host lends to the plugin.
struct HostParts {
    updater::FrameSource& source;
    updater::Updater& loop;
    updater::Scope& scope;
    const updater::Signal<std::string>& signal;
    std::string& log;
};
