#pragma once

#include "pace/options.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace pace {

/// Picks one swap chain's rows out of a log that may hold those of several programs.
class SwapChains {
public:
    /// A row's program, process ID and address. A part that the log lacks is empty.
    using Chain = std::array<std::string, 3>;

    explicit SwapChains(LogOptions options) : options_{std::move(options)} {}

    /// Counts the row, and returns whether it is to be used.
    bool accept(const Chain& chain);
    /// Throws a `files::FormatError` that lists the choices, unless exactly one has matched.
    void require_one() const;
    /// The name of the program that was picked, if the log gives it.
    std::string program() const { return picked_.value_or(Chain{})[0]; }

private:
    bool matches(const Chain& chain) const;

    LogOptions options_;
    std::optional<Chain> picked_;
    bool several_match_ = false;
    std::map<Chain, std::int64_t> presents_;
};

} // namespace pace
