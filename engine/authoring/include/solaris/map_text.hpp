#pragma once

// Maps and prefabs as TOML. Only the editor and the cooker use this, so a shipped game has none of it.

#include <solaris/content.hpp>

#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

namespace solaris {

/// The newest format of maps and prefabs that this engine reads.
inline constexpr int mapFormat = 1;

/// `file` gives the map its name, and messages their place.
Map parseMap(std::string_view text, const std::filesystem::path& file);
Prefab parsePrefab(std::string_view text, const std::filesystem::path& file);

/// The text of a map. What is unchanged from the text `before` stays as it was written there, and no comment is lost.
std::string formatMap(const Map& map, std::string_view before = {});

/// `NAME.toml` for each map, and `prefabs/NAME.toml` for each prefab. Files are read when they are asked for.
class MapFolder final : public EditableContent {
public:
    explicit MapFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// With the folders that they are in, as in "caves/deep".
    std::vector<std::string> mapNames() const;

    std::shared_ptr<const Map> map(std::string_view name) const override;
    std::shared_ptr<const Prefabs> prefabs() const override;
    void save(const Map& map, const Map* replaced = nullptr) override;
    /// The same, for a map that must be a new one.
    void create(const Map& map);

private:
    std::filesystem::path folder_;
    // Each switch of mode asks for the same map again, and parsing is most of the time that that takes.
    mutable std::mutex mutex_;
    mutable std::string latestText_;
    mutable std::shared_ptr<const Map> latest_;
};

} // namespace solaris
