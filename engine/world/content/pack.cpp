#include <solaris/content.hpp>
#include <solaris/detail/sealed.hpp>
#include <solaris/files.hpp>

#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/variant.hpp>
#include <fmt/format.h>

// The layout of format 2.
// NOLINTBEGIN(misc-use-internal-linkage): cereal finds them by lookup in its own namespace
namespace cereal {

template <class Archive> void serialize(Archive& archive, solaris::Vec3& place) {
    archive(place.x, place.y, place.z);
}

template <class Archive> void serialize(Archive& archive, solaris::Cell& cell) {
    archive(cell.x, cell.y, cell.z);
}

template <class Archive> void serialize(Archive& archive, solaris::StoredProperty& property) {
    archive(property.name, property.value, property.origin.line);
}

template <class Archive> void serialize(Archive& archive, solaris::StoredPart& part) {
    archive(part.type, part.properties, part.origin.line);
}

template <class Archive> void serialize(Archive& archive, solaris::StoredObject& object) {
    auto& [id, prefab, name, at, editorOnly, persistent, self, behaviours, origin] = object;
    archive(id, prefab, name, at, editorOnly, persistent, self, behaviours, origin.line);
}

template <class Archive> void serialize(Archive& archive, solaris::StoredBlocks& box) {
    archive(box.kind, box.from, box.to, box.origin.line);
}

template <class Archive> void serialize(Archive& archive, solaris::Terrain& terrain) {
    archive(terrain.size, terrain.seed, terrain.height);
}

template <class Archive> void serialize(Archive& archive, solaris::Map& map) {
    archive(map.name, map.file, map.blocks, map.objects, map.terrain);
}

template <class Archive> void serialize(Archive& archive, solaris::Prefab& prefab) {
    archive(prefab.file, prefab.object);
}

template <class Archive> void serialize(Archive& archive, solaris::Pack& pack) {
    archive(pack.maps, pack.prefabs);
}

} // namespace cereal
// NOLINTEND(misc-use-internal-linkage)

namespace solaris {
namespace {

constexpr detail::FileKind packFile{
    .signature = "SOLPACK\n", .format = 2, .noun = "map pack", .remedy = "build or install the game again"};

class PackedContent final : public Content {
public:
    explicit PackedContent(const std::filesystem::path& file)
        : file_(file.string()), pack_(std::make_shared<const Pack>(decodePack(readFile(file), file_))) {}

    std::shared_ptr<const Map> map(std::string_view name) const override {
        std::vector<std::string> names;
        for (const Map& map : pack_->maps) {
            if (map.name == name) return {pack_, &map};
            names.push_back(map.name);
        }
        throw Error(fmt::format("there is no map '{}' in {}; the maps there are: {}", name, file_, listOf(names)));
    }

    std::shared_ptr<const Prefabs> prefabs() const override { return {pack_, &pack_->prefabs}; }

private:
    std::string file_;
    std::shared_ptr<const Pack> pack_;
};

} // namespace

std::string encodePack(const Pack& pack) {
    return detail::encode(packFile, pack);
}

Pack decodePack(std::string_view bytes, std::string_view file) {
    return detail::decode<Pack>(packFile, bytes, file);
}

std::shared_ptr<Content> openPack(const std::filesystem::path& file) {
    return std::make_shared<PackedContent>(file);
}

} // namespace solaris
