#pragma once

#include <QDialog>

namespace petka {

/// The version, and credit to the original games.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace petka
