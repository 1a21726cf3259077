# A model-written list of real names.
title: Vietnamese surnames
examples: [Bùi, Cao, Chu, Châu, Dương, Hoàng, Huỳnh, Hà, Hồ, Kiều, La, Lâm, Lê, Lý, Lưu, Lương, Lại,
  Mai, Nghiêm, Nguyễn, Ngô, Phan, Phùng, Phạm, Quách, Thái, Thân, Triệu, Trương, Trần, Trịnh, Tô,
  Tăng, Tạ, Tống, Võ, Văn, Vũ, Vương, Đinh, Đoàn, Đào, Đặng, Đỗ]
