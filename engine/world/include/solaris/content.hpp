#pragma once

#include <solaris/map.hpp>

#include <filesystem>
#include <memory>
#include <string_view>

namespace solaris {

/// Where a world gets its maps and prefabs. A job may read while the main thread does.
class Content {
public:
    virtual ~Content() = default;

    /// Throws if there is no such map, or it cannot be read.
    virtual std::shared_ptr<const Map> map(std::string_view name) const = 0;
    virtual std::shared_ptr<const Prefabs> prefabs() const = 0;
};

/// Content that an editor can write to.
class EditableContent : public Content {
public:
    /// Refuses if what is stored is no longer `replaced`, where that is given.
    virtual void save(const Map& map, const Map* replaced = nullptr) = 0;
};

/// The maps and prefabs that a game ships.
struct Pack {
    std::vector<Map> maps;
    Prefabs prefabs;

    bool operator==(const Pack&) const = default;
};

std::string encodePack(const Pack& pack);
/// `file` is for messages.
Pack decodePack(std::string_view bytes, std::string_view file);
std::shared_ptr<Content> openPack(const std::filesystem::path& file);

} // namespace solaris
