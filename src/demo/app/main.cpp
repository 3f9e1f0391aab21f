#include "demo/app/flags.hpp"
#include "demo/app/run.hpp"
#include "demo/app/terminal.hpp"
#include "files/streams.hpp"
#include "pace/pace.hpp"

#include <updater/sdl/error.hpp>

#include <SDL.h> // On Windows, this supplies the entry point and arguments in UTF-8.

#include <csignal>
#include <cstdlib>
#include <iostream>

namespace {

constexpr int usage_failure = 2;

} // namespace

int main(int argc, char** argv) {
    const demo::Terminal terminal;
    const auto fail = [&](const std::string& message, int status = EXIT_FAILURE) {
        terminal.report(files::printable_lines(message));
        return status;
    };
    std::ios::sync_with_stdio(false);
    std::atexit(SDL_Quit);
#ifdef SIGXFSZ // A write past the limit on a file's size then fails, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        const auto command = demo::parse_command_line(argc, argv);
        if (const auto* flags = std::get_if<demo::Flags>(&command)) {
            demo::refuse_overwrites(*flags);
            demo::run(*flags);
        } else if (const auto* pace = std::get_if<pace::PaceOptions>(&command)) {
            demo::refuse_overwrites(*pace);
            pace::run_pace(*pace);
        } else {
            std::cout << std::get<demo::Message>(command).text;
        }
        files::require_written(std::cout.flush(), "standard output");
        return EXIT_SUCCESS;
    } catch (const demo::UsageError& error) {
        return fail(error.what(), usage_failure);
    } catch (const updater::sdl::NoDisplay& error) {
        return fail(std::string{error.what()} + "; use --headless to run without one");
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}
