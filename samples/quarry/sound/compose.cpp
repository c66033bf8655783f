// Writes the game's music and sounds into the current folder. The build runs it.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <numbers>
#include <random>
#include <span>
#include <vector>

namespace {

constexpr std::uint32_t rate = 22'050;

/// Samples that are played in a ring, so that music has no seam where it repeats.
class Track {
public:
    // NOLINTNEXTLINE(bugprone-random-generator-seed): each build is to sound the same
    explicit Track(double seconds) : samples_(indexOf(seconds)) {}

    /// A plucked note. `pitch` is in semitones from the A at 440 Hz.
    Track& note(double start, double seconds, int pitch, double volume) {
        const double speed = 2 * std::numbers::pi * 440 * std::exp2(pitch / 12.0);
        return mix(start, seconds, [&](double time) {
            return volume * (std::sin(speed * time) + 0.3 * std::exp(-6 * time) * std::sin(3 * speed * time));
        });
    }

    /// The lower `brightness` is, from 0 to 1, the duller it sounds.
    Track& noise(double start, double seconds, double brightness, double volume) {
        double level = 0;
        return mix(start, seconds, [&](double /*time*/) {
            level += brightness * (static_cast<double>(random_() % 2001) / 1000 - 1 - level);
            return volume * level;
        });
    }

    bool save(const char* name) const {
        std::ofstream file(name, std::ios::binary);
        const auto put = [&](std::uint32_t value, unsigned bytes) {
            for (unsigned byte = 0; byte < bytes; ++byte) file.put(static_cast<char>(value >> (8 * byte)));
        };
        const auto size = static_cast<std::uint32_t>(2 * samples_.size());
        file << "RIFF";
        put(36 + size, 4);
        file << "WAVEfmt ";
        // The length of this part; one channel of whole numbers; samples and bytes a second; 2 bytes, or 16 bits.
        for (const std::uint32_t word : {16U, 0x10001U, rate, 2 * rate, 0x100002U}) put(word, 4);
        file << "data";
        put(size, 4);
        for (const double sample : samples_)
            put(static_cast<std::uint32_t>(std::lround(32'000 * std::tanh(sample))), 2);
        if (!file.flush()) std::perror(name);
        return file.good();
    }

private:
    static std::size_t indexOf(double seconds) { return static_cast<std::size_t>(seconds * rate); }

    template <class Wave> Track& mix(double start, double seconds, Wave wave) {
        for (std::size_t index = 0; index < indexOf(seconds); ++index) {
            const double time = static_cast<double>(index) / rate;
            const double fade = std::min(time * 200, 1.0) * std::pow(1 - time / seconds, 2);
            samples_[(indexOf(start) + index) % samples_.size()] += fade * wave(time);
        }
        return *this;
    }

    std::vector<double> samples_;
    std::minstd_rand random_;
};

/// One bar for each chord of A minor, given by the step of the scale that it stands on, with a tune above.
Track music(double beat, std::span<const int> chords, std::span<const int> tune) {
    const auto pitchOf = [](int step) {
        constexpr std::array scale{0, 2, 3, 5, 7, 8, 10};
        return scale.at(static_cast<std::size_t>(step % 7)) + 12 * (step / 7);
    };
    Track track(8 * beat * static_cast<double>(chords.size()));
    for (std::size_t count = 0; count < 8 * chords.size(); ++count) {
        const double time = beat * static_cast<double>(count);
        const int chord = chords[count / 8];
        if (count % 4 == 0) track.note(time, 5 * beat, pitchOf(chord) - 24, 0.16);
        if (count % 4 == 2) track.noise(time, 0.06, 0.8, 0.04);
        track.note(time, 2 * beat, pitchOf(chord + std::array{0, 4, 7, 4}.at(count % 4)) - 12, 0.05);
        if (const int step = tune[count % tune.size()]; step >= 0)
            track.note(time, 3 * beat, pitchOf(chord + step), 0.09);
    }
    return track;
}

} // namespace

int main() {
    constexpr int rest = -1;
    const std::array themeChords{0, 5, 2, 6, 0, 5, 3, 4};
    const std::array workChords{0, 0, 3, 3, 5, 6, 0, 4};
    const std::array theme{4, rest, 2, rest, 0, 1, 2, rest, 2, rest, rest, 1, 0, rest, rest, rest};
    const std::array work{0, rest, 2, 4, rest, 2, 3, 2, 4, rest, 7, rest, 4, 2, rest, rest};
    const std::array isSaved{music(0.32, themeChords, theme).save("theme.wav"),
                             music(0.22, workChords, work).save("work.wav"),
                             Track(0.15).noise(0, 0.15, 0.25, 1).save("dig.wav"),
                             Track(0.12).noise(0, 0.05, 0.2, 0.5).note(0, 0.12, -19, 0.4).save("build.wav"),
                             Track(0.45).note(0, 0.2, 14, 0.25).note(0.09, 0.35, 19, 0.25).save("gold.wav"),
                             Track(0.2).noise(0, 0.1, 0.5, 0.5).note(0, 0.2, -26, 0.5).save("hit.wav"),
                             Track(0.3).noise(0, 0.04, 0.9, 0.4).note(0.1, 0.2, -12, 0.35).save("lever.wav")};
    return std::ranges::count(isSaved, false) == 0 ? 0 : 1;
}
