#pragma once

#include <solaris/editor/namespaces.hpp>
#include <solaris/world.hpp>

#include <filesystem>
#include <future>
#include <map>
#include <memory>
#include <string>

namespace solaris::editor {

/// Keeps each map with unsaved edits in `.NAME.recovery`, beside its file, until it has none.
class Recovery {
public:
    explicit Recovery(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Brings the files up to date, on another thread. Throws if the last attempt failed.
    void follow(const World& world);
    /// The same, and waits until they are.
    void flush(const World& world);

    /// The maps that have a file from an editor that did not end well.
    std::vector<std::string> left() const;
    std::filesystem::path fileOf(const std::string& map) const;
    Map read(const std::string& map) const;
    void discard(const std::string& map) const;

private:
    using Maps = std::map<std::string, std::shared_ptr<const Map>>;

    void write(const Maps& before, const Maps& now) const;

    std::filesystem::path folder_;
    Maps written_;
    std::future<void> writing_; // last, so that it ends first
};

} // namespace solaris::editor
