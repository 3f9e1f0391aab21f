#include "pace/swap_chains.hpp"

#include "files/cells.hpp"
#include "files/line_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace pace {
namespace {

/// The list has a limit, so that memory does not grow with the log.
constexpr std::size_t most_listed = 100;

/// Tools pad an address with more or fewer zeros.
std::string bare_address(std::string_view address) {
    const std::string simple = files::simplified(address);
    return simple.substr(std::min(simple.find_first_not_of("0x"), simple.size()));
}

std::string flag(std::string_view name, const std::string& value) {
    return value.empty() ? "" : fmt::format(" {} {}", name, files::printable(value));
}

} // namespace

bool SwapChains::accept(const Chain& chain) {
    if (presents_.size() < most_listed || presents_.contains(chain)) {
        ++presents_[chain];
    }
    if (chain != picked_ && matches(chain)) {
        several_match_ = std::exchange(picked_, chain).has_value();
    }
    return chain == picked_ && !several_match_;
}

void SwapChains::require_one() const {
    if (presents_.empty() || (picked_ && !several_match_)) {
        return;
    }
    std::string message = picked_ ? "it holds several programs or swap chains; choose one:"
                                  : "it names no such program or swap chain";
    for (const auto& [chain, count] : presents_) {
        const auto& [program, process, address] = chain;
        if (chain != Chain{} && (!picked_ || matches(chain))) {
            message += fmt::format("\n {}{}  ({}{}{} present{})",
                                   flag("--program", process.empty() ? program : process),
                                   flag("--swap-chain", address), files::printable(program),
                                   program.empty() ? "" : ", ", count, count == 1 ? "" : "s");
        }
    }
    throw files::FormatError{message +
                             (presents_.size() < most_listed ? "" : "\n  and maybe more")};
}

bool SwapChains::matches(const Chain& chain) const {
    const auto& [program, process, address] = chain;
    const std::string name = files::simplified(program);
    const std::string wanted = files::simplified(options_.program.value_or(program));
    return (name == wanted || name == wanted + "exe" || process == options_.program) &&
           bare_address(address) == bare_address(options_.swap_chain.value_or(address));
}

} // namespace pace
