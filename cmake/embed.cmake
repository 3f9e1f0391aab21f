# Writes the source of demo::asset(), which holds FONT as "font" and FILES under their names.
# A picture's name has no extension.
#
#     cmake -DOUTPUT=assets.cpp -DFONT=... -DFILES="a.svg;b.svg" -P embed.cmake

set(source "#include \"demo/paint/assets.hpp\"\n\n#include <stdexcept>\n#include <string>\n\n")
string(APPEND source "std::span<const unsigned char> demo::asset(std::string_view name) {\n")
foreach(file IN LISTS FONT FILES)
    cmake_path(GET file FILENAME name)
    string(REGEX REPLACE "\\.svg$" "" name ${name})
    if(file STREQUAL FONT)
        set(name font)
    endif()
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND source "    if (name == \"${name}\") {\n"
        "        static const unsigned char bytes[]{${bytes}};\n        return bytes;\n    }\n")
endforeach()
string(APPEND source "    throw std::logic_error{\"no asset is called \" + std::string{name}};\n}\n")
file(WRITE ${OUTPUT} "${source}")
