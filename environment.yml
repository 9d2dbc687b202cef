name: puzzlelib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget
  - beautifulsoup4
  - cloudpickle
  - ipython
  - ipywidgets
  - jupyterlab
  - matplotlib-base
  - nbval
  - pillow
  - psutil
  - xlsxwriter
  - pip
  - pip:
      - -e .
