#pragma once

#include "config/rules.hpp"
#include "scan/disk.hpp"
#include "scan/facts.hpp"

#include <span>

namespace solstrip {

/// Facts, and all that was asked of the disk to find them.
struct Scanned {
    Facts facts;
    Inputs inputs;
};

/// Keeps facts between runs. It may lose anything: an entry that is damaged or cannot be written is as none.
class Cache {
public:
    /// An empty `folder` keeps nothing.
    Cache(fs::path folder, const Project& project, const Profile& profile, Disk& disk);

    /// Stands for all that decides a source's facts, the disk aside.
    [[nodiscard]] std::uint64_t keyOf(const Source& source) const;

    /// What was stored under the key, if the disk still gives the same answers.
    [[nodiscard]] std::optional<Scanned> load(std::uint64_t key) const;
    void store(std::uint64_t key, const Scanned& scanned) const;

    /// Removes the entries that were used least recently, down to the limits.
    void prune() const;

private:
    [[nodiscard]] fs::path entry(std::uint64_t key) const;

    fs::path folder_;
    const Project& project_;
    const Profile& profile_;
    Disk& disk_;
    std::uint64_t setting_ = 0; ///< What all keys share.
};

} // namespace solstrip
