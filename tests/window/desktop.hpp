#pragma once

#include "support/command.hpp"
#include "support/scratch.hpp"

#include <llvm/Support/Program.h>

#include <functional>

namespace window {

/// Throws if it has not come true in a minute.
void waitUntil(const std::string& what, const std::function<bool()>& isTrue);

/// A program that runs beside the test, and at the latest ends with it.
class Process {
public:
    explicit Process(const support::Words& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    std::string said() const { return folder_.read("said"); }
    void waitToSay(const std::string& text) const;
    int waitToEnd();
    void kill(int signal);

private:
    support::Scratch folder_;
    llvm::sys::ProcessInfo process_;
};

/// An X server of its own, just as large as a new window, with a mouse and a German keyboard.
class Desktop {
public:
    Desktop();

    /// Its lines are printed as they come, and it has no sound device.
    Process start(const support::Words& command) const;
    void waitForTitle(const std::string& title) const;

    void click(int x, int y) const;
    void press(const support::Words& keys) const;
    void type(const std::string& text) const;
    /// Replaces what the field at that point holds.
    void fill(int x, int y, const std::string& text) const;

private:
    support::Outcome xdotool(support::Words words) const;

    Process server_;
    std::string display_;
};

} // namespace window
