#pragma once

#include "common/game/info/game_info.h"

#include <QDialog>
#include <QFormLayout>
#include <QSlider>

namespace petka {

/// Every change in this dialog takes effect, and is saved, at once.
class PreferencesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Preferences)

public:
    struct Languages {
        QString current;
        std::function<void(const QString&)> choose;
    };

    PreferencesDialog(const Services& services, const Languages& languages, const GameInfo* game,
                      QWidget* parent);

private:
    QWidget* buildGeneral(const Languages& languages);
    void addRow(const Text& caption, QWidget* field);
    /// Adds a check box for `setting`, which is stored in `values`: the Profile or a PlayerProfile.
    template <typename Values>
    void addSwitch(Text caption, Values& values, const FlagSetting& setting);
    QSlider* addVolume(const Text& caption, const NumberSetting& setting);
    void addNumber(const NumberOption& option);

    Services services_;
    QFormLayout* form_ = nullptr;
};

} // namespace petka
