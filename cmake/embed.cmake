# Writes the source of demo::asset(), which holds FONT as "font", CODE_FONT as "code font", and
# FILES under their names. A picture's name has no extension.
#
#     cmake -DOUTPUT=assets.cpp -DFONT=... -DCODE_FONT=... -DFILES="a.svg;b.svg" -P embed.cmake

# String literals compile many times faster than lists of numbers. MSVC takes only short ones.
function(embed name file)
    set(pieces "")
    file(SIZE ${file} size)
    foreach(offset RANGE 0 ${size} 4000)
        file(READ ${file} bytes OFFSET ${offset} LIMIT 4000 HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND pieces "\"${bytes}\"sv,\n")
    endforeach()
    file(APPEND ${OUTPUT} "{\"${name}\", join({${pieces}})},\n")
endfunction()

file(WRITE ${OUTPUT} [[
#include "demo/paint/assets.hpp"

#include <map>
#include <vector>

using namespace std::string_view_literals;

static std::vector<unsigned char> join(std::initializer_list<std::string_view> pieces) {
    std::vector<unsigned char> bytes;
    for (const std::string_view piece : pieces) {
        bytes.insert(bytes.end(), piece.begin(), piece.end());
    }
    return bytes;
}

std::span<const unsigned char> demo::asset(std::string_view name) {
    static const std::map<std::string_view, std::vector<unsigned char>> files{
]])
embed(font ${FONT})
embed("code font" ${CODE_FONT})
foreach(file IN LISTS FILES)
    cmake_path(GET file FILENAME name)
    string(REGEX REPLACE "\\.svg$" "" name ${name})
    embed(${name} ${file})
endforeach()
file(APPEND ${OUTPUT} "};\n    return files.at(name);\n}\n")
