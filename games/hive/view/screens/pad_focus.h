#pragma once

class QWidget;

namespace petka::hive {

/// Makes a pad's A in `view` move the focus to `button`. A list or a calendar uses all four arrows, and a pad
/// has no Tab to leave it by.
void leadPadToButton(QWidget& view, QWidget& button);

} // namespace petka::hive
