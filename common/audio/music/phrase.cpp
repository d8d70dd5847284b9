#include "common/audio/music/phrase.h"

#include "common/core/stage/stage_reader.h"

#include <algorithm>

namespace petka::music {
namespace {

constexpr int kMostBars = 16;
constexpr std::size_t kMostSignsInWord = 4;

/// The signs of a word share its pulses evenly. Returns how many pulses those are.
int readWord(const StageLine& word, int start, std::string_view letters, std::vector<Sign>& all) {
    const std::size_t dashesFrom = word.text.find_last_not_of('-') + 1;
    const int pulses = 1 + static_cast<int>(word.text.size() - dashesFrom);
    std::vector<Sign> signs;
    for (const char letter : word.text.substr(0, dashesFrom)) {
        if ((letter == '\'' || letter == ',') && !signs.empty() && signs.back().octaves == 0)
            signs.back().octaves = letter == ',' ? -1 : 1;
        else if (letter == '.' || letters.find(letter) != std::string_view::npos)
            signs.push_back({.letter = letter});
        else
            throw StageError(word.number, "a note here is a dot or one of " + std::string(letters));
    }
    if (signs.empty() || signs.size() > kMostSignsInWord)
        throw StageError(word.number, "a word has one to four notes");
    const double length = pulses / static_cast<double>(signs.size());
    for (std::size_t index = 0; index < signs.size(); ++index)
        if (signs[index].letter != '.')
            all.push_back({start + length * static_cast<double>(index), length, signs[index].letter,
                           signs[index].octaves});
    return pulses;
}

} // namespace

Phrase readPhrase(const StageLine& line, int pulsesInBar, std::string_view letters) {
    Phrase phrase;
    for (const StageLine& bar : split(line, '|')) {
        int pulses = 0;
        for (const StageLine& word : split(bar, ' '))
            pulses += readWord(word, phrase.bars * pulsesInBar + pulses, letters, phrase.signs);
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
