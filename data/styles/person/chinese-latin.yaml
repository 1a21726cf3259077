# Model-written. The family name comes first.
title: Chinese full names in Latin letters
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{family} {hers}"
  male: "{family} {his}"
  family:
    examples: [Wang, Li, Zhang, Liu, Chen, Yang, Huang, Zhao, Wu, Zhou, Xu, Sun, Ma, Zhu, Hu, Guo,
      He, Gao, Lin, Luo, Zheng, Liang, Xie, Song, Tang, Han, Feng, Deng, Cao, Peng, Zeng, Xiao,
      Tian, Dong, Yuan, Pan, Yu, Jiang, Cai, Du, Ye, Cheng, Su, Wei, Ding, Ren, Shen, Yao, Lu, Cui,
      Zhong, Tan, Fan, Jin]
  hers:
    examples: [Fang, Na, Min, Jing, Yan, Juan, Xia, Ling, Ting, Xue, Hui, Ying, Qian, Xiuying,
      Guiying, Xiulan, Yulan, Lijuan, Lihua, Haiyan, Hongmei, Chunmei, Xuemei, Tingting, Dandan,
      Xiaoyan, Xiaoling, Meiling, Shufen, Yating, Xinyi, Shihan, Zihan, Yuxin, Siqi, Jiayi, Mengyao,
      Ruoxi, Yuyan, Kexin, Huimin, Jingyi, Wenjing, Xiaohong, Yuehua]
  his:
    examples: [Qiang, Lei, Jun, Yong, Jie, Tao, Ming, Chao, Gang, Peng, Fei, Bin, Hao, Bo, Jianguo,
      Jianjun, Jianhua, Zhiqiang, Zhiwei, Zhiming, Guoqiang, Guohua, Yongqiang, Wenjie, Junjie,
      Haoran, Yuxuan, Zixuan, Haoyu, Bowen, Tianyou, Mingxuan, Zeyu, Jiahao, Jiawei, Haitao,
      Weidong, Xiaodong, Xiaoming, Zhenhua, Deming, Jinlong, Chenggang, Lixin, Yongkang, Xuewen]
