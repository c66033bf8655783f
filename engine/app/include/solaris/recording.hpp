#pragma once

#include <solaris/input.hpp>
#include <solaris/state_tracker.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace solaris {

struct RecordedTick {
    std::vector<InputEvent> input{};
    std::uint64_t jobs = 0; ///< how many it found finished
    std::vector<StateChange> changes{};

    bool operator==(const RecordedTick&) const = default;
};

/// All that went into a run, and what each tick made of it.
struct Recording {
    std::string map{};
    std::uint64_t seed = 1;
    std::vector<StateChange> start{};
    std::vector<RecordedTick> ticks{};

    bool operator==(const Recording&) const = default;
};

std::string encodeRecording(const Recording& recording);
/// `file` is for messages.
Recording decodeRecording(std::string_view bytes, std::string_view file);

} // namespace solaris
