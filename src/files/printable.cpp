#include "files/printable.hpp"

#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>

namespace files {
namespace {

bool is_unseen(char32_t code) {
    const auto among = [code](char32_t first, char32_t last) {
        return code >= first && code <= last;
    };
    const bool controls = among(0, 0x1F) || among(0x7F, 0x9F);
    const bool spaces_or_turns_text = code == 0xA0 || among(0x2000, 0x200F) ||
                                      among(0x2028, 0x202F) || among(0x2060, 0x206F) ||
                                      code == 0xFEFF;
    const bool forbidden_in_xml = among(0xFFFE, 0xFFFF);
    return controls || spaces_or_turns_text || forbidden_in_xml;
}

} // namespace

std::string printable(std::string_view text, std::size_t most_characters) {
    const std::u32string all = characters_of(text);
    std::u32string kept = all.substr(0, most_characters);
    std::ranges::replace(kept, U'\t', U' ');
    std::ranges::replace_if(kept, is_unseen, U'?');
    return utf8_of(kept) + (kept.size() < all.size() ? "..." : "");
}

std::string printable_lines(std::string_view text) {
    std::u32string all = characters_of(text);
    std::ranges::replace_if(
        all, [](char32_t code) { return code != '\n' && is_unseen(code); }, U'?');
    return utf8_of(all);
}

std::string quote(std::string_view text) {
    return "'" + printable(text, 40) + "'";
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        rapidjson::MemoryStream bytes{text.data(), text.size()};
        unsigned code = 0;
        const bool valid = rapidjson::UTF8<>::Decode(bytes, &code);
        characters += valid ? code : U'?';
        text.remove_prefix(valid ? bytes.Tell() : 1);
    }
    return characters;
}

std::string utf8_of(std::u32string_view characters) {
    rapidjson::StringBuffer bytes;
    for (const char32_t code : characters) {
        rapidjson::UTF8<>::Encode(bytes, code);
    }
    return {bytes.GetString(), bytes.GetSize()};
}

} // namespace files
