#include "common/storage/sealed_json.h"

#include "common/storage/saved_round.h"

#include <QCryptographicHash>

namespace petka {

namespace {

/// The deepest nesting that is accepted. The checksum serialises the JSON recursively, which uses the stack.
constexpr int kDeepestNesting = 16;

// The checksum covers the compact JSON, so indenting the file or changing its line ends does no harm.
std::string checksumOf(const nlohmann::json& content) {
    return QCryptographicHash::hash(QByteArray::fromStdString(content.dump()), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace

QByteArray sealedText(int format, const char* name, const nlohmann::json& content) {
    const nlohmann::json file{{"format", format}, {"checksum", checksumOf(content)}, {name, content}};
    return QByteArray::fromStdString(file.dump() + '\n');
}

Unsealed unseal(const QByteArray& text, int newestFormat, const char* name) {
    using enum BadSavedRound::Fault;
    const auto limitDepth = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
        if (depth > kDeepestNesting)
            throw BadSavedRound(Damaged);
        return true;
    };
    const nlohmann::json file = nlohmann::json::parse(text.begin(), text.end(), limitDepth);
    const nlohmann::json& format = file.at("format");
    if (!format.is_number_integer() || format < 1 || format > newestFormat)
        throw BadSavedRound(format.is_number() && format > newestFormat ? TooNew : Damaged);
    if (file.at("checksum") != checksumOf(file.at(name)))
        throw BadSavedRound(Damaged);
    return {format, file.at(name)};
}

int parseCount(const nlohmann::json& count, int least) {
    if (!count.is_number_integer() || count.get<double>() < least || count.get<double>() > kLargestCount)
        throw BadSavedRound(BadSavedRound::Fault::Impossible);
    return count;
}

} // namespace petka
