#pragma once

#include "common/paint/theme.h"

#include <QWidget>

#include <functional>

namespace petka {

struct FileRequest {
    enum class Purpose { Open, Save };

    Purpose purpose = Purpose::Open;
    QString title;
    QString suggestedName{}; ///< For saving, without `suffix`.
    QString suffix{};        ///< Added to a name for saving that has none.
};

/// Opens a dialog over the window of `owner`, and calls `chosen` if a file is chosen while `owner` lives.
void askForFile(QWidget& owner, const Theme& theme, const FileRequest& request,
                const std::function<void(const QString& path)>& chosen);

} // namespace petka
