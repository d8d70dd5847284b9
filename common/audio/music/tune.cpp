#include "common/audio/music/tune.h"

#include "common/audio/music/phrase.h"
#include "common/core/stage/stage_reader.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace petka::music {
namespace {

constexpr int kDegrees = 7;
constexpr std::size_t kMostSections = 16;
using Scale = std::array<int, kDegrees>;

/// A part's field name, the note letters that it may use, its loudness, its shift in octaves, and its pan.
struct Role {
    const char* field;
    std::string_view letters;
    float gain;
    int octaves;
    float pan;
};

/// The roles are in the order of Part. The letter `c` plays the whole chord.
constexpr std::array kRoles{Role{"melody", "1234567", 0.19F, 0, 0.25F},
                            Role{"harmony", "1234567c", 0.085F, -1, -0.55F},
                            Role{"bass", "1234567", 0.13F, -2, 0}, Role{"drums", kDrumLetters, 0.11F, 0, 0}};

/// The pans of the drums, in the order of kDrumLetters.
constexpr std::array kDrumPans{0.0F, -0.35F, 0.6F};

struct Section {
    std::array<Phrase, kRoles.size()> phrases;
    std::vector<int> chords; ///< The scale degree of each bar's chord, counted from 0.
    int timesPlayed = 0;
};

Scale parseScale(const StageLine& value) {
    constexpr std::array<std::string_view, 6> kNames{"major",      "minor", "dorian",
                                                     "mixolydian", "hijaz", "nikriz"};
    constexpr std::array kScales{Scale{0, 2, 4, 5, 7, 9, 11}, Scale{0, 2, 3, 5, 7, 8, 10},
                                 Scale{0, 2, 3, 5, 7, 9, 10}, Scale{0, 2, 4, 5, 7, 9, 10},
                                 Scale{0, 1, 4, 5, 7, 8, 10}, Scale{0, 2, 3, 6, 7, 9, 10}};
    return kScales[parseIndex(value, kNames)];
}

/// Returns the key note, in semitones above the A of 440 Hz.
int parseRoot(const StageLine& value) {
    constexpr std::array<std::string_view, 7> kNames{"E", "F", "G", "A", "B", "C", "D"};
    constexpr std::array kSemitones{-5, -4, -2, 0, 2, 3, 5};
    return kSemitones[parseIndex(value, kNames)];
}

std::vector<const Instrument*> parseInstruments(const StageLine& value) {
    std::vector<const Instrument*> chosen;
    for (const StageLine& word : split(value, ' '))
        chosen.push_back(&instruments()[parseIndex(word, instruments(), &Instrument::id)]);
    return chosen;
}

class TuneReader {
public:
    explicit TuneReader(StageReader& fields)
        : fields_(fields), scale_(parseScale(fields.take("scale"))), root_(parseRoot(fields.take("key"))),
          level_(static_cast<float>(parseNumber(fields.take("level"), 10, 200)) / 100),
          instruments_{parseInstruments(fields.take("lead")), parseInstruments(fields.take("backing")),
                       parseInstruments({0, "bass"})} {
        const StageLine metre = fields.take("metre");
        for (const StageLine& group : split(metre, '+')) {
            beats_.insert(pulsesInBar_);
            pulsesInBar_ += parseNumber(group, 2, 4);
        }
        if (beats_.empty() || beats_.size() > 5)
            throw StageError(metre.number, "a metre is one to five beats, such as 3+2+2");
        for (std::size_t part = 1; part < kRoles.size(); ++part)
            defaults_[part] = readPhrase(fields.take(kRoles[part].field), pulsesInBar_, kRoles[part].letters);
    }

    Tune read() {
        tune_.pulsesPerMinute = parseNumber(fields_.take("tempo"), 40, 480);
        tune_.pulsesInBar = pulsesInBar_;
        const StageLine form = fields_.take("form");
        const std::vector<StageLine> names = split(form, ' ');
        if (names.empty() || names.size() > kMostSections)
            throw StageError(form.number, "a form is 1 to 16 sections");
        std::map<std::string, Section> sections;
        for (const StageLine& word : names) {
            const std::string name = parseWord(word);
            if (!sections.contains(name))
                sections[name] = readSection(name + '.');
            append(sections[name]);
        }
        fields_.refuseTheRest();
        tune_.sections = static_cast<int>(sections.size());
        std::ranges::stable_sort(tune_.notes, {}, &Note::start);
        return tune_;
    }

private:
    Section readSection(const std::string& prefix) {
        Section section{defaults_, {}};
        for (std::size_t part = 0; part < kRoles.size(); ++part)
            if (const std::string field = prefix + kRoles[part].field; part == 0 || fields_.has(field))
                section.phrases[part] = readPhrase(fields_.take(field), pulsesInBar_, kRoles[part].letters);
        const StageLine chords = fields_.take(prefix + "chords");
        for (const StageLine& word : split(chords, ' '))
            section.chords.push_back(parseNumber(word, 1, kDegrees) - 1);
        if (std::ssize(section.chords) != section.phrases.front().bars)
            throw StageError(chords.number, "expected a chord for each bar of the melody");
        return section;
    }

    /// Appends a section's notes to the tune. A phrase that is shorter than the melody repeats.
    void append(Section& section) {
        const int pulses = section.phrases.front().bars * pulsesInBar_;
        for (std::size_t part = 0; part < kRoles.size(); ++part) {
            const Phrase& phrase = section.phrases[part];
            for (int from = 0; from < pulses; from += phrase.bars * pulsesInBar_)
                for (const WrittenNote& written : phrase.notes)
                    if (from + written.start < pulses)
                        add(static_cast<Part>(part), written, from + written.start, section);
        }
        for (int pulse = 0; pulse < pulses; ++pulse)
            addLayers(pulse, section);
        tune_.pulses += pulses;
        ++section.timesPlayed;
    }

    void add(Part part, const WrittenNote& written, double start, const Section& section) {
        constexpr float kOffBeat = 0.78F;
        constexpr double kStrumPulses = 0.04;
        const Role& role = kRoles[static_cast<std::size_t>(part)];
        const int pulse = static_cast<int>(start);
        const bool onBeat = pulse == start && beats_.contains(pulse % pulsesInBar_);
        Note note{tune_.pulses + start,
                  written.length,
                  part,
                  nullptr,
                  0,
                  level_ * role.gain * (onBeat ? 1 : kOffBeat),
                  role.pan};
        if (part == Part::Drums) {
            note.instrument = &drums()[kDrumLetters.find(written.letter)];
            note.hz = note.instrument->fixedHz;
            note.pan = kDrumPans[kDrumLetters.find(written.letter)];
            tune_.notes.push_back(note);
            return;
        }
        // Each repeat of a section is played by the part's next instrument.
        const std::vector<const Instrument*>& chosen = instruments_[static_cast<std::size_t>(part)];
        note.instrument = chosen[section.timesPlayed % chosen.size()];
        const int chord = part == Part::Melody ? 0 : chordAt(pulse, section);
        const std::vector degrees =
            written.letter == 'c' ? std::vector{0, 2, 4} : std::vector{written.letter - '1'};
        note.gain *= degrees.size() > 1 ? 0.7F : 1;
        for (const int degree : degrees) {
            note.hz = hzOf(chord + degree, role.octaves + written.octaves);
            tune_.notes.push_back(note);
            note.start += kStrumPulses;
        }
    }

    // The upper chords are played from below the key note, so that the backing stays in one register.
    int chordAt(int pulse, const Section& section) const {
        return (section.chords[pulse / pulsesInBar_] + 2) % kDegrees - 2;
    }

    /// Adds the extra layers for one pulse: a drum, and a note of the bar's chord, broken, on the bells.
    void addLayers(int pulse, const Section& section) {
        constexpr std::array kBrokenChord{0, 2, 4, 7, 4, 2};
        const int inBar = pulse % pulsesInBar_;
        const double start = tune_.pulses + pulse;
        const std::size_t drum = kDrumLetters.find(beats_.contains(inBar) ? 'D' : 't');
        const float side = pulse % 2 == 0 ? -0.6F : 0.6F;
        tune_.notes.push_back({start, 1, Part::Drums, &drums()[drum], drums()[drum].fixedHz, level_ * 0.07F,
                               -kDrumPans[drum], 1});
        tune_.notes.push_back({start, 1, Part::Harmony, descant_,
                               hzOf(chordAt(pulse, section) + kBrokenChord[inBar % kBrokenChord.size()], 1),
                               level_ * 0.05F, side, 2});
    }

    float hzOf(int degree, int octaves) const {
        const int raised = degree + kDegrees;
        const int semitones = root_ + scale_[raised % kDegrees] + 12 * (octaves + raised / kDegrees - 1);
        return 440 * std::exp2(static_cast<float>(semitones) / 12);
    }

    StageReader& fields_;
    Scale scale_;
    int root_;
    float level_;
    std::array<std::vector<const Instrument*>, 3> instruments_; ///< One list for each part but the drums.
    const Instrument* descant_ = parseInstruments({0, "bells"}).front();
    int pulsesInBar_ = 0;
    std::set<int> beats_; ///< The pulses of a bar on which a beat begins.
    std::array<Phrase, kRoles.size()> defaults_;
    Tune tune_;
};

} // namespace

Tune readTune(std::string_view text) {
    if (text.size() > kLargestTuneBytes)
        throw StageError(1, "a tune is at most 20,000 bytes");
    const std::vector<StageLine> lines = splitLines(text);
    StageReader fields(lines, lines.empty() ? 1 : lines.back().number);
    return TuneReader(fields).read();
}

} // namespace petka::music
