#include "pace/swap_chains.hpp"

#include "files/cells.hpp"
#include "files/line_reader.hpp"
#include "files/printable.hpp"

#include <fmt/format.h>

#include <algorithm>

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

bool SwapChains::accept(const Origin& origin) {
    auto chain = std::ranges::find_if(chains_, [&](const Chain& known) {
        return known.address == origin.address && known.process_id == origin.process_id &&
               known.program == origin.program;
    });
    if (chain == chains_.end()) {
        const bool is_match = matches(origin);
        if (chains_.size() >= most_listed && (!is_match || matched_ > 1)) {
            ++unlisted_frames_;
            return false;
        }
        chain = chains_.insert(chain, {std::string{origin.program}, std::string{origin.process_id},
                                       std::string{origin.address}, is_match});
        if (is_match) {
            ++matched_;
            program_ = origin.program;
        }
    }
    ++chain->frames;
    return chain->matches && matched_ == 1;
}

void SwapChains::require_one() const {
    if (matched_ == 1 || chains_.empty()) {
        return;
    }
    std::string message = matched_ == 0
                              ? "it has no such program or swap chain; choose one of these:"
                              : "it holds several programs or swap chains; choose one:";
    std::vector<Chain> listed = chains_;
    std::ranges::stable_sort(listed, std::greater{}, &Chain::frames);
    for (const Chain& chain : listed) {
        if (chain.matches || matched_ == 0) {
            message += fmt::format(
                "\n {}{}  ({}{}{} present{})",
                flag("--program", chain.process_id.empty() ? chain.program : chain.process_id),
                flag("--swap-chain", chain.address), files::printable(chain.program),
                chain.program.empty() ? "" : ", ", chain.frames, chain.frames == 1 ? "" : "s");
        }
    }
    if (unlisted_frames_ > 0) {
        message += fmt::format("\n  and {} presents of others", unlisted_frames_);
    }
    throw files::FormatError{message};
}

bool SwapChains::matches(const Origin& origin) const {
    const std::string name = files::simplified(origin.program);
    const std::string wanted = files::simplified(wanted_program_.value_or(""));
    const bool is_program = !wanted_program_ || origin.process_id == *wanted_program_ ||
                            name == wanted || name == wanted + "exe";
    return is_program &&
           (!wanted_address_ || bare_address(origin.address) == bare_address(*wanted_address_));
}

} // namespace pace
