#include "files/printable.hpp"
#include "support/catch.hpp"

TEST_CASE("a quoted text keeps the letters of every language") {
    CHECK(files::quote("Größe 庭 🌼") == "'Größe 庭 🌼'");
}

TEST_CASE("what controls a terminal, cannot be seen or is not UTF-8 becomes a question mark") {
    CHECK(files::printable("a\x1B[2J\x7F\u009B.\u202E.\u00A0.\t.") == "a?[2J??.?.?. .");
    CHECK(files::printable("Gr\xF6n") == "Gr?n");
    CHECK(files::printable("overlong \xC0\xAF.") == "overlong \?\?.");
    CHECK(files::printable("cut \xE2\x82") == "cut \?\?");
}

TEST_CASE("a long text is cut between characters") {
    CHECK(files::printable("ééé", 3) == "ééé");
    CHECK(files::printable("éééé", 3) == "ééé...");
}
