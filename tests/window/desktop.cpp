#include "desktop.hpp"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace window {

using support::Words;

void waitUntil(const std::string& what, const std::function<bool()>& isTrue) {
    using namespace std::chrono_literals;
    for (const auto limit = std::chrono::steady_clock::now() + 60s; !isTrue(); std::this_thread::sleep_for(50ms)) {
        if (std::chrono::steady_clock::now() > limit) throw std::runtime_error("waited in vain for " + what);
    }
}

Process::Process(const Words& command) {
    std::vector<llvm::StringRef> words{"env"};
    words.insert(words.end(), command.begin(), command.end());
    const std::string log = folder_.write("said", "");
    process_ = llvm::sys::ExecuteNoWait("/usr/bin/env", words, std::nullopt, {{"", log, log}});
}

Process::~Process() {
    kill(SIGKILL);
}

void Process::waitToSay(const std::string& text) const {
    waitUntil("the output '" + text + "'", [&] { return said().find(text) != std::string::npos; });
}

int Process::waitToEnd() {
    return llvm::sys::Wait(std::exchange(process_, {}), 60).ReturnCode;
}

void Process::kill(int signal) {
    if (process_.Pid == llvm::sys::ProcessInfo::InvalidPid) return;
    ::kill(process_.Pid, signal);
    waitToEnd();
}

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}) {
    // It first complains of each display that is taken.
    llvm::SmallVector<llvm::StringRef> number;
    std::string said;
    waitUntil("the X server", [&] { return llvm::Regex("(^|\n)([0-9]+)\n").match(said = server_.said(), &number); });
    display_ = "DISPLAY=:" + number.back().str();
    // xdotool types a letter that the keyboard lacks by changing the keyboard for a moment, which a program may miss.
    support::mustRun({display_, "setxkbmap", "de"});
}

Process Desktop::start(const Words& command) const {
    Words words{display_, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=none", "stdbuf", "-oL"};
    words.insert(words.end(), command.begin(), command.end());
    return Process(words);
}

support::Outcome Desktop::xdotool(Words words) const {
    words.insert(words.begin(), {display_, "LC_ALL=C.UTF-8", "xdotool"});
    return support::run(words);
}

void Desktop::waitForTitle(const std::string& title) const {
    waitUntil("the title '" + title + "'",
              [&] { return xdotool({"search", "--onlyvisible", "--name", ".", "getwindowname"}).out == title + "\n"; });
}

void Desktop::click(int x, int y) const {
    xdotool({"mousemove", std::to_string(x), std::to_string(y), "click", "1"});
}

void Desktop::press(const Words& keys) const {
    for (const std::string& key : keys) xdotool({"key", key});
}

void Desktop::type(const std::string& text) const {
    xdotool({"type", "--", text});
}

void Desktop::fill(int x, int y, const std::string& text) const {
    click(x, y);
    press({"ctrl+a"});
    type(text);
    press({"Return"});
}

} // namespace window
