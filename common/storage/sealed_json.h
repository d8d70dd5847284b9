/// JSON with a format number and a checksum round it, as in the files of saved rounds and of the saved cup.
#pragma once

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace petka {

/// Returns a file with the members `format`, `checksum` and, under `name`, the content.
QByteArray sealedText(int format, const char* name, const nlohmann::json& content);

struct Unsealed {
    int format = 0;
    nlohmann::json content;
};

/// Checks the format and the checksum. Throws BadSavedRound, or nlohmann::json::exception for malformed JSON.
Unsealed unseal(const QByteArray& text, int newestFormat, const char* name);

inline constexpr int kLargestCount = 1'000'000'000;

/// Returns a whole number from `least` to kLargestCount, or throws BadSavedRound. The JSON library's own
/// conversion to `int` checks no range.
int parseCount(const nlohmann::json& count, int least = 0);

} // namespace petka
