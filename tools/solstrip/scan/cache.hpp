#pragma once

#include "config/rules.hpp"
#include "scan/part.hpp"

namespace solstrip {

/// Keeps what was found between runs. It may lose anything: an entry that is damaged or cannot be written is as none.
class Cache {
public:
    struct Entry {
        Part part;                          ///< Without its facts.
        std::vector<std::string> changed;   ///< The paths for which the disk now gives another answer.
        std::optional<std::string> content; ///< None unless the entry is whole, and nothing has changed.
    };

    /// An empty `folder` keeps nothing.
    Cache(fs::path folder, const Project& project, const Profile& profile, Disk& disk);

    /// Stands for all that decides a source's facts, the disk aside.
    [[nodiscard]] std::uint64_t keyOf(const Source& source) const;

    [[nodiscard]] bool keeps() const { return !folder_.empty(); }
    [[nodiscard]] bool has(std::uint64_t key) const;
    [[nodiscard]] Entry load(std::uint64_t key) const;
    /// The content holds for as long as the inputs of `part` do.
    void store(std::uint64_t key, const Part& part, const std::string& content) const;

    /// Removes the entries that were used least recently, down to the limits.
    void prune() const;

private:
    [[nodiscard]] fs::path fileOf(std::uint64_t key) const;

    fs::path folder_;
    const Project& project_;
    const Profile& profile_;
    Disk& disk_;
    std::uint64_t setting_ = 0; ///< What all keys share.
};

} // namespace solstrip
