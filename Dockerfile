FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir /source \
    && rm -r /source \
    && useradd --create-home divineweek \
    && install -d -o divineweek -m 700 /data

USER divineweek
ENV DIVINEWEEK_DATA=/data
VOLUME /data
ENTRYPOINT ["divineweek"]
CMD ["run"]
