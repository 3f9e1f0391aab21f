#include "e2e/process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <thread>

namespace e2e {

using namespace std::chrono_literals;

double Outcome::field(const std::string& name) const {
    const std::size_t at = (' ' + out).find(' ' + name + '=');
    if (at == std::string::npos) {
        throw std::runtime_error{"no " + name + "= in: " + out + err};
    }
    return std::stod(out.substr(at + name.size() + 1));
}

Process::Process(const std::string& command) : id_{fork()} {
    if (id_ == 0) {
        const std::string script = "cd '" + folder_.path().string() +
                                   "'; exec >out 2>err </dev/null; "
                                   "export DEMO='" UPDATER_DEMO "' XDG_DATA_HOME=\"$PWD\" "
                                   "SDL_AUDIODRIVER=dummy; " +
                                   command;
        execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
        _exit(127);
    }
}

Process::~Process() {
    if (id_ > 0) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

Outcome Process::wait() {
    int status = 0;
    if (id_ <= 0 || !eventually([&] { return waitpid(id_, &status, WNOHANG) == id_; }, 90s)) {
        throw std::runtime_error{"the process did not end"};
    }
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), folder_.read("out"),
            folder_.read("err"),
            std::chrono::duration<double>{std::chrono::steady_clock::now() - started_}.count()};
}

bool eventually(const std::function<bool()>& condition, std::chrono::seconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

} // namespace e2e
