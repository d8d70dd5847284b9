#include "common/audio/music/phrase.h"

#include "common/core/stage/stage_reader.h"

#include <algorithm>

namespace petka::music {
namespace {

constexpr int kMostBars = 16;
constexpr std::size_t kMostNotesInWord = 4;

/// Adds a word's notes to `all`, and returns its length in pulses, which the notes share evenly.
int readWord(const StageLine& word, int start, std::string_view letters, std::vector<WrittenNote>& all) {
    const std::size_t dashesFrom = word.text.find_last_not_of('-') + 1;
    const int pulses = 1 + static_cast<int>(word.text.size() - dashesFrom);
    std::vector<WrittenNote> notes;
    for (const char letter : word.text.substr(0, dashesFrom)) {
        if ((letter == '\'' || letter == ',') && !notes.empty() && notes.back().octaves == 0)
            notes.back().octaves = letter == ',' ? -1 : 1;
        else if (letter == '.' || letters.find(letter) != std::string_view::npos)
            notes.push_back({.letter = letter});
        else
            throw StageError(word.number, "a note here is a dot or one of " + std::string(letters));
    }
    if (notes.empty() || notes.size() > kMostNotesInWord)
        throw StageError(word.number, "a word has one to four notes");
    const double length = pulses / static_cast<double>(notes.size());
    for (std::size_t index = 0; index < notes.size(); ++index)
        if (notes[index].letter != '.')
            all.push_back({start + length * static_cast<double>(index), length, notes[index].letter,
                           notes[index].octaves});
    return pulses;
}

} // namespace

Phrase readPhrase(const StageLine& line, int pulsesInBar, std::string_view letters) {
    Phrase phrase;
    for (const StageLine& bar : split(line, '|')) {
        int pulses = 0;
        for (const StageLine& word : split(bar, ' '))
            pulses += readWord(word, phrase.bars * pulsesInBar + pulses, letters, phrase.notes);
        ++phrase.bars;
        if (pulses != pulsesInBar)
            throw StageError(line.number,
                             "bar " + std::to_string(phrase.bars) + " is not as long as the metre");
    }
    if (phrase.bars == 0 || phrase.bars > kMostBars)
        throw StageError(line.number, "a line has 1 to 16 bars");
    return phrase;
}

} // namespace petka::music
