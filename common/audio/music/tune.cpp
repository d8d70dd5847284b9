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

/// What a part may write, and how loud and how high it is.
struct Role {
    const char* field;
    std::string_view letters;
    float gain;
    int octaves;
};

/// In the order of Part. A `c` is the whole chord.
constexpr std::array kRoles{Role{"melody", "1234567", 0.19F, 0}, Role{"harmony", "1234567c", 0.085F, -1},
                            Role{"bass", "1234567", 0.13F, -2}, Role{"drums", kDrumLetters, 0.11F, 0}};

struct Section {
    std::array<Phrase, kRoles.size()> phrases;
    std::vector<int> chords; ///< the degree of each bar's, from 0
    int timesPlayed = 0;
};

Scale scaleOf(const StageLine& value) {
    constexpr std::array<std::string_view, 6> kNames{"major",      "minor", "dorian",
                                                     "mixolydian", "hijaz", "nikriz"};
    constexpr std::array kScales{Scale{0, 2, 4, 5, 7, 9, 11}, Scale{0, 2, 3, 5, 7, 8, 10},
                                 Scale{0, 2, 3, 5, 7, 9, 10}, Scale{0, 2, 4, 5, 7, 9, 10},
                                 Scale{0, 1, 4, 5, 7, 8, 10}, Scale{0, 2, 3, 6, 7, 9, 10}};
    return kScales[parseIndex(value, kNames)];
}

/// In semitones above the A of 440 Hz.
int rootOf(const StageLine& value) {
    constexpr std::array<std::string_view, 7> kNames{"E", "F", "G", "A", "B", "C", "D"};
    constexpr std::array kSemitones{-5, -4, -2, 0, 2, 3, 5};
    return kSemitones[parseIndex(value, kNames)];
}

std::vector<const Instrument*> playersOf(const StageLine& value) {
    std::vector<std::string_view> ids;
    for (const Instrument& instrument : instruments())
        ids.push_back(instrument.id);
    std::vector<const Instrument*> players;
    for (const StageLine& word : split(value, ' '))
        players.push_back(&instruments()[parseIndex(word, ids)]);
    if (players.empty())
        throw StageError(value.number, "expected an instrument");
    return players;
}

class TuneReader {
public:
    explicit TuneReader(StageReader& fields)
        : fields_(fields), scale_(scaleOf(fields.take("scale"))), root_(rootOf(fields.take("key"))),
          level_(static_cast<float>(parseNumber(fields.take("level"), 10, 200)) / 100),
          players_{playersOf(fields.take("lead")), playersOf(fields.take("backing")),
                   playersOf({0, "bass"})} {
        const StageLine metre = fields.take("metre");
        for (const StageLine& group : split(metre, '+')) {
            beats_.insert(pulsesInBar_);
            pulsesInBar_ += parseNumber(group, 2, 4);
        }
        if (beats_.empty() || beats_.size() > 5)
            throw StageError(metre.number, "a metre is one to five beats, such as 3+2+2");
        for (std::size_t part = 1; part < kRoles.size(); ++part)
            usual_[part] = readPhrase(fields.take(kRoles[part].field), pulsesInBar_, kRoles[part].letters);
    }

    Tune read() {
        tune_.pulsesPerMinute = parseNumber(fields_.take("tempo"), 40, 480);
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
        Section section{usual_, {}};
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

    /// A phrase that is shorter than the melody repeats.
    void append(Section& section) {
        const int pulses = section.phrases.front().bars * pulsesInBar_;
        for (std::size_t part = 0; part < kRoles.size(); ++part) {
            const Phrase& phrase = section.phrases[part];
            for (int from = 0; from < pulses; from += phrase.bars * pulsesInBar_)
                for (const Sign& sign : phrase.signs)
                    if (from + sign.start < pulses)
                        add(static_cast<Part>(part), sign, from + sign.start, section);
        }
        tune_.pulses += pulses;
        ++section.timesPlayed;
    }

    void add(Part part, const Sign& sign, double start, const Section& section) {
        constexpr float kOffBeat = 0.78F;
        constexpr double kStrumPulses = 0.04;
        const Role& role = kRoles[static_cast<std::size_t>(part)];
        const int pulse = static_cast<int>(start);
        const bool onBeat = pulse == start && beats_.contains(pulse % pulsesInBar_);
        Note note{tune_.pulses + start,
                  sign.length,
                  part,
                  nullptr,
                  0,
                  level_ * role.gain * (onBeat ? 1 : kOffBeat)};
        if (part == Part::Drums) {
            note.instrument = &drums()[kDrumLetters.find(sign.letter)];
            note.hz = note.instrument->fixedHz;
            tune_.notes.push_back(note);
            return;
        }
        // Each time that a section comes round, the next of the instruments takes it up.
        const std::vector<const Instrument*>& players = players_[static_cast<std::size_t>(part)];
        note.instrument = players[section.timesPlayed % players.size()];
        // The upper chords are played from below the key note, so that the backing stays in one register.
        const int chord =
            part == Part::Melody ? 0 : (section.chords[pulse / pulsesInBar_] + 2) % kDegrees - 2;
        const std::vector degrees =
            sign.letter == 'c' ? std::vector{0, 2, 4} : std::vector{sign.letter - '1'};
        note.gain *= degrees.size() > 1 ? 0.7F : 1;
        for (const int degree : degrees) {
            note.hz = hzOf(chord + degree, role.octaves + sign.octaves);
            tune_.notes.push_back(note);
            note.start += kStrumPulses;
        }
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
    std::array<std::vector<const Instrument*>, 3> players_; ///< of the parts that play notes
    int pulsesInBar_ = 0;
    std::set<int> beats_; ///< the pulses of a bar on which one begins
    std::array<Phrase, kRoles.size()> usual_;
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
