#include "common/text/stage_files.h"

#include "common/text/language.h"

#include <QDir>
#include <QLocale>

#include <mutex>

namespace petka {

std::vector<Stage> readStages(const QString& folder) {
    std::vector<std::string> languages;
    for (const QString& code : Language::codes())
        languages.push_back(code.toStdString());
    std::vector<Stage> stages;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        const QByteArray text = file.open(QIODevice::ReadOnly) ? file.read(kLargestStageBytes + 1) : "";
        Stage stage;
        stage.fileName = entry.fileName().toStdString();
        try {
            stages.push_back(parseStage(text.toStdString(), languages, stages));
        } catch (const StageError& error) {
            throw std::runtime_error(describe(stage, error));
        }
        stages.back().fileName = stage.fileName;
    }
    return stages;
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

Text faultText(const StageError& error) {
    return verbatim(error.what());
}

std::string describe(const Stage& stage, const StageError& error) {
    return stage.fileName + ": line " + std::to_string(error.line()) + ": " + error.what();
}

Text inCurrentLanguage(const Stage::Words& words) {
    return [words] {
        const QString code = Language::firstAvailable({QLocale().bcp47Name()});
        return QString::fromStdString(words.at(code.toStdString()));
    };
}

} // namespace petka
