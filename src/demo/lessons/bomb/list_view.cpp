#include "demo/lessons/bomb/views.hpp"

#include "demo/lessons/bomb/narration.hpp"

#include <fmt/format.h>

namespace demo {
namespace {

using namespace palette;
using namespace game::bomb;
using View = Playback::View;

constexpr float label_width = 230;
constexpr float slot_pitch = 42;
constexpr Vec slot_size{39, 52};
/// The middle of a slot is this far down its row.
constexpr float slot_y = 42;
constexpr float words_y = slot_y + 39;
constexpr float strip_width = Playback::visible_slots * slot_pitch;

Color fate_color(Fate fate) {
    // They are in the order of `Fate`.
    constexpr std::array colors{mist, cream, twice_color, skipped_color, steel, sky};
    return colors.at(static_cast<std::size_t>(fate));
}

float x_of(int index, const View& view) {
    return (real(index - view.first) + 0.5F) * slot_pitch;
}

void draw_slot(Canvas& canvas, const Actor& actor, Fate fate, Vec at) {
    canvas.panel(Box::around(at, slot_size), 7, fate_color(fate));
    draw_portrait(canvas, actor, at - Vec{0, 2}, 39,
                  fate == Fate::skipped || fate == Fate::called_twice);
    const Vec corner = at + Vec{12, 17};
    if (fate == Fate::marked) {
        canvas.panel(Box::around(at, slot_size), 7, faded(slate, 0.55F));
        canvas.sprite("struck-out", at, 32);
    } else if (fate == Fate::called || fate == Fate::called_twice) {
        canvas.sprite("called", corner, 17);
    }
    if (fate == Fate::called_twice) {
        canvas.sprite("called", corner - Vec{17, 0}, 17);
    }
}

/// Points to what lies beyond an edge of the strip, and returns the width that this takes.
float draw_edge_note(Canvas& canvas, const View& view, Edge edge) {
    const auto [words, has_subject] = note_beyond(view, edge);
    if (words.empty()) {
        return 0;
    }
    const bool left = edge == Edge::left;
    const float width = canvas.text_width(words, small_text) + 34;
    const Box box{left ? 0 : strip_width - width, words_y - 10, width, 21};
    const Color color = has_subject ? ink : cream;
    canvas.panel(box, 7, has_subject ? coral : steel);
    canvas.sprite("arrow-right", {left ? box.x + 14 : box.right() - 14, words_y}, 18,
                  {.tint = color, .mirrored = left});
    canvas.text(words, {box.x + (left ? 27.0F : 7.0F), words_y}, small_text, color);
    return width + 8;
}

/// Names each run of slots that have the same fate, if there is room under it.
void draw_words(Canvas& canvas, const View& view, float shift) {
    const std::vector<Slot>& slots = view.row.slots;
    const int end = std::min(view.first + Playback::visible_slots, static_cast<int>(slots.size()));
    const auto fate = [&](int index) { return slots[static_cast<std::size_t>(index)].fate; };
    float free_from = draw_edge_note(canvas, view, Edge::left);
    const float free_to = strip_width - draw_edge_note(canvas, view, Edge::right);
    for (int from = view.first, to = from; from < end; from = to) {
        while (to < end && fate(to) == fate(from)) {
            ++to;
        }
        const std::string_view word = word_for(fate(from));
        if (word.empty()) {
            continue;
        }
        const Color ink_color = fate(from) == Fate::marked ? mist : fate_color(fate(from));
        const float left = x_of(from, view) + shift - slot_size.x / 2;
        const float width = real(to - from - 1) * slot_pitch + slot_size.x;
        const float half = canvas.text_width(word, small_text) / 2;
        const float middle = std::max(std::min(left + width / 2, free_to - half), free_from + half);
        canvas.fill({left, slot_y + 28, width, 2}, ink_color);
        if (middle > left && middle < left + width && middle <= free_to - half) {
            canvas.text(word, {middle, words_y}, small_text, ink_color, Align::centre);
            free_from = middle + half + 6;
        }
    }
}

void draw_cursor(Canvas& canvas, float x) {
    constexpr float line = 5;
    const Box box = Box::around({x, slot_y}, slot_size + Vec{8, 8});
    for (const Box side :
         {Box{box.x, box.y, box.w, line}, Box{box.x, box.bottom() - line, box.w, line},
          Box{box.x, box.y, line, box.h}, Box{box.right() - line, box.y, line, box.h}}) {
        canvas.panel(side, 2, coral);
    }
    canvas.sprite("pointer-down", {x, 8}, 24, {.tint = coral});
}

/// Slots and the cursor slide from where they were in `before`.
void draw_slots(Canvas& canvas, const Recording& recording, const View& before, const View& now,
                float slide) {
    const auto slid = [&](int was, int is) {
        return std::lerp(x_of(was, before), x_of(is, now), slide);
    };
    for (int index = 0; const Slot slot : now.row.slots) {
        const int was = before.row.index_of(slot.id);
        const float x = slid(was < 0 ? index : was, index);
        if (x > -slot_pitch && x < (Playback::visible_slots + 1) * slot_pitch) {
            draw_slot(canvas, recording.actor(slot.id), slot.fate, {x, slot_y});
        }
        ++index;
    }
    if (!now.finished && now.row.step != Row::Step::ended && now.row.step != Row::Step::began) {
        draw_cursor(canvas, slid(before.row.cursor, now.row.cursor));
    }
    draw_words(canvas, now, slid(now.first, now.first) - x_of(now.first, now));
}

void draw_label(Canvas& canvas, ListKind list, const Row& row, bool in_use, Box box) {
    // They are in the order of `ListKind`.
    constexpr std::array names{"Updater's list", "Erase at once", "Erase and step back"};
    canvas.panel(box, 8, slate);
    if (in_use) {
        canvas.panel({box.x, box.y, label_width - 6, box.h}, 8, steel);
    }
    canvas.text(names.at(static_cast<std::size_t>(list)), box.corner() + Vec{10, 28}, 20,
                in_use ? sun : cream);
    const int skipped = row.count(Fate::skipped);
    const int twice = row.count(Fate::called_twice);
    const Vec at = box.corner() + Vec{10, 60};
    if (skipped > 0) {
        canvas.text(fmt::format("{} skipped", skipped), at, 20, skipped_color);
    } else if (twice > 0) {
        canvas.text(fmt::format("{} ran twice", twice), at, 20, twice_color);
    } else if (row.step == Row::Step::ended) {
        canvas.text("each ran once", at, 20, leaf);
    }
}

} // namespace

Box list_box(Box box, std::size_t index) {
    const float each = (box.h + 2) / list_kinds.size();
    return {box.x, box.y + real(index) * each, box.w, each - 2};
}

void draw_lists(Canvas& canvas, const Playback& playback, ListKind in_use, Box box) {
    for (std::size_t index = 0; const ListKind list : playback.lists()) {
        const Box row = list_box(box, index++);
        draw_label(canvas, list, playback.view(list).row,
                   list == in_use && playback.lists().size() > 1, row);
        canvas.inside({row.x + label_width - 2, row.y, strip_width + 4, row.h}, {2, 0}, [&] {
            draw_slots(canvas, playback.blast().on(list), playback.view_before(list),
                       playback.view(list), ease_out(playback.slide()));
        });
    }
}

} // namespace demo
