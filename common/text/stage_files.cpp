#include "common/text/stage_files.h"

#include "common/text/language.h"

#include <QDir>
#include <QLocale>

#include <mutex>

namespace petka {
namespace {

/// Reads the files of a folder, in the order of their names. `parse` gets each text and the earlier stages.
std::vector<Stage> readFolder(const QString& folder,
                              const std::function<Stage(const std::string&, std::span<const Stage>)>& parse) {
    std::vector<Stage> stages;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        const QByteArray text = file.open(QIODevice::ReadOnly) ? file.read(kLargestStageBytes + 1) : "";
        Stage stage;
        stage.fileName = entry.fileName().toStdString();
        try {
            stages.push_back(parse(text.toStdString(), stages));
        } catch (const StageError& error) {
            throw std::runtime_error(describe(stage, error));
        }
        stages.back().fileName = stage.fileName;
    }
    return stages;
}

Stage parseAlone(const std::string& text, std::span<const Stage> /*earlier*/) {
    return parseStage(text);
}

} // namespace

std::vector<Stage> readStages(const QString& folder) {
    std::vector<std::string> languages;
    for (const QString& code : Language::codes())
        languages.push_back(code.toStdString());
    return readFolder(folder, [&](const std::string& text, std::span<const Stage> earlier) {
        return parseStage(text, languages, earlier);
    });
}

std::span<const Stage> builtInEvents() {
    static const std::vector<Stage> events = readFolder(":/events", parseAlone);
    return events;
}

std::span<const Stage> sampleStages() {
    static const std::vector<Stage> samples = readFolder(":/samples", parseAlone);
    return samples;
}

std::span<const Stage> builtInStages(std::string_view game) {
    static std::mutex mutex;
    static std::map<std::string, std::vector<Stage>> campaigns;
    const std::scoped_lock lock(mutex);
    const auto [campaign, isNew] = campaigns.try_emplace(std::string(game));
    if (isNew)
        campaign->second = readStages(":/stages/" + QString::fromUtf8(game));
    return campaign->second;
}

// The arguments go in at once, so that a "%2" in a player's words stays as it is.
QString causeOf(const StageError& error) {
    if (error.pattern().source == nullptr)
        return error.what();
    QString pattern = translated(error.pattern().context, error.pattern().source)();
    const auto argument = [&](std::size_t index) { return QString::fromStdString(error.arguments()[index]); };
    switch (error.arguments().size()) {
    case 0: return pattern;
    case 1: return pattern.arg(argument(0));
    case 2: return pattern.arg(argument(0), argument(1));
    default: return pattern.arg(argument(0), argument(1), argument(2));
    }
}

Text faultText(const StageError& error) {
    return [error] {
        const QString line = QString::number(error.line());
        const int column = error.position().column;
        return column > 0 ? PHRASE("Stages", "Line %1, column %2: %3")().arg(line, QString::number(column),
                                                                             causeOf(error))
                          : PHRASE("Stages", "Line %1: %2")().arg(line, causeOf(error));
    };
}

std::string describe(const Stage& stage, const StageError& error) {
    return stage.fileName + ": line " + std::to_string(error.line()) + ": " + error.what();
}

StageError unknownGame(const Stage& stage, const QStringList& games) {
    return {stage.gameLine,
            FAULT("Stages", "'%1' is no game with stages. Choose from: %2"),
            {stage.game, games.join(", ").toStdString()}};
}

std::string inLanguage(const Stage::Words& words, const std::string& code) {
    for (const char* each : {code.c_str(), "", "en"})
        if (words.contains(each))
            return words.at(each);
    return words.empty() ? "" : words.begin()->second;
}

Text inCurrentLanguage(const Stage::Words& words) {
    return [words] {
        return QString::fromStdString(
            inLanguage(words, Language::firstAvailable({QLocale().bcp47Name()}).toStdString()));
    };
}

} // namespace petka
