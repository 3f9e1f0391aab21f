#include "support/catch.hpp"
#include "support/screen.hpp"

#include <updater/sdl/font.hpp>

#include <fstream>
#include <iterator>

using updater::sdl::Font;

namespace {

std::vector<unsigned char> font_file() {
    std::ifstream stream{UPDATER_FONT, std::ios::binary};
    return {std::istreambuf_iterator<char>{stream}, {}};
}

struct Page : support::Screen {
    std::vector<std::uint32_t> show(std::string_view text) {
        clear();
        font.draw(text, {4, 4}, {255, 255, 255, 255});
        return pixels();
    }

    std::vector<unsigned char> file = font_file();
    Font font{renderer(), file, 24};
};

} // namespace

TEST_CASE("each glyph is rasterised once") {
    Page page;
    const auto first = page.show("abba ×");
    CHECK((page.show("abba ×") == first));
    CHECK(page.font.rasterised() == 4);
    CHECK(page.font.width("abba") > page.font.width("ab"));
}

TEST_CASE("text is kerned as SDL_ttf kerns a whole string") {
    Page page;
    Font font{page.renderer(), page.file, 64};
    const updater::sdl::Ptr<TTF_Font> reference{TTF_OpenFont(UPDATER_FONT, 64)};
    REQUIRE(reference);
    TTF_SetFontHinting(reference.get(), TTF_HINTING_LIGHT);
    const char* const text = GENERATE("AVAVAV", "To Yoke", "LT.WAVE", "HHHHHH");
    int shaped = 0;
    REQUIRE(TTF_SizeUTF8(reference.get(), text, &shaped, nullptr) == 0);
    CAPTURE(text);
    CHECK(font.width(text) == Approx(shaped).margin(4)); // Each glyph is on a whole pixel.
}

TEST_CASE("two glyphs that the font would join in a ligature are not drawn over each other") {
    Page page;
    CHECK(page.font.width("->") >= page.font.width("-") + page.font.width(">") - 2);
}

TEST_CASE("an empty string draws nothing, and is no error") {
    Page page;
    page.clear();
    const auto blank = page.pixels();
    SDL_ClearError();
    CHECK((page.show("") == blank));
    CHECK(std::string{SDL_GetError()}.empty());
    CHECK(page.font.width("") == 0);
    CHECK((page.show("a") != blank));
}

TEST_CASE("broken UTF-8 is drawn as replacement characters") {
    Page page;
    CHECK((page.show("a\xC3z\xFFé") == page.show("a\uFFFDz\uFFFDé")));
    CHECK(page.font.width("a\xE2\x82") >= page.font.width("a\uFFFD"));
    CHECK((page.show("\xC0\xAF") != page.show("/"))); // It is an overlong form of the slash.
}

TEST_CASE("text comes back after the render device or its targets are reset") {
    Page page;
    const auto before = page.show("ab");
    support::push_event(GENERATE(SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET));
    CHECK((page.show("ab") == before));
    CHECK(page.font.rasterised() == 4);
}

TEST_CASE("a reset is still noticed after SDL has been shut down and started again") {
    for (int start = 0; start < 2; ++start) {
        Page page;
        page.show("ab");
        support::push_event(SDL_RENDER_TARGETS_RESET);
        page.show("ab");
        CHECK(page.font.rasterised() == 4);
    }
}

TEST_CASE("fonts can be replaced inside an event watch that then pushes an event, as in a drag") {
    struct Resizing {
        static int watch(void* self, SDL_Event* event) {
            if (event->type == SDL_USEREVENT) {
                static_cast<Resizing*>(self)->shrink();
            }
            return 0;
        }

        void shrink() {
            fonts.clear();
            fonts.emplace_back(screen.renderer(), file, 9);
            support::push_event(SDL_RENDER_TARGETS_RESET);
        }

        support::Screen screen;
        std::vector<unsigned char> file = font_file();
        std::vector<Font> fonts;
    } window;
    window.fonts.emplace_back(window.screen.renderer(), window.file, 9);
    SDL_AddEventWatch(&Resizing::watch, &window);
    for (int size = 10; size < 30; ++size) {
        window.fonts.emplace_back(window.screen.renderer(), window.file, size);
    }
    // If the list of watches shrinks under SDL, it runs past the end, into copies of this one.
    const SDL_EventFilter count = [](void* calls, SDL_Event* event) {
        return *static_cast<int*>(calls) += event->type == SDL_USEREVENT ? 1 : 0;
    };
    int calls = 0;
    SDL_AddEventWatch(count, &calls);
    support::push_event(SDL_USEREVENT);
    SDL_DelEventWatch(count, &calls);
    SDL_DelEventWatch(&Resizing::watch, &window);
    CHECK(calls == 1);
    CHECK(window.fonts.size() == 1);
}

TEST_CASE("a file that is no font is refused") {
    const support::Screen screen;
    const std::vector<unsigned char> junk(100, 'x');
    CHECK_THROWS_WITH(Font(screen.renderer(), junk, 12), ContainsSubstring("cannot read the font"));
}
